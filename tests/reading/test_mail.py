from base64 import b64encode
from email.message import EmailMessage

import pytest


def test_an_invitation_in_a_western_encoding_keeps_its_text_and_its_subject(read, save):
    message = EmailMessage()
    message.set_content("René", charset="windows-1252")
    message.add_alternative("BEGIN:VCALENDAR", "calendar")
    subject = b"Subject: =?gb2312?B?" + b64encode("镕炉".encode("gbk")) + b"?=\n"
    assert read(save("a.eml", subject + message.as_bytes())) == ["镕炉", "René"]


@pytest.mark.parametrize(("kind", "transfer"), [("plain", "base64"), ("html", "quoted-printable")])
def test_mail_gives_its_subject_and_its_text(read, save, kind, transfer):
    text = "已阅"
    message = EmailMessage()
    message["Subject"] = "露营装备"
    message.set_content(text if kind == "plain" else f"<p>{text}</p>", kind, charset="gbk", cte=transfer)
    message.add_attachment("附件", filename="a.txt")
    forwarded = EmailMessage()
    forwarded.set_content("请看网页版")
    forwarded.add_alternative("<p>围炉煮茶</p>", "html")
    message.add_attachment(forwarded)
    assert read(save("a.eml", message.as_bytes())) == ["露营装备", text, "围炉煮茶"]
