import pytest
from samples import ASS, LINES


def test_a_caption_that_is_shown_again_was_said_once(read, save):
    cues = ["露营装备", "露营装备\n围炉煮茶", "围炉煮茶", "好", "露营装备"]
    rolling = "".join(f"{n}\n00:00:0{n},000 --> 00:00:0{n},900\n{cue}\n\n" for n, cue in enumerate(cues, 1))
    assert read(save("a.srt", rolling)) == [*LINES, "好", "露营装备"]
    apart = "".join(f"{n}\n00:0{n}:00,000 --> 00:0{n}:01,000\n好\n\n" for n in (1, 2))
    assert read(save("b.srt", apart)) == ["好", "好"]
    layer = "Dialogue: {},0:00:0{}.00,0:00:09.00,默认,,0,0,0,,{}\n"
    layers = [layer.format(depth, *cue) for depth in (0, 1) for cue in enumerate(LINES)]
    assert read(save("a.ass", ASS.partition("Comment")[0] + "".join(layers))) == LINES


def test_lyrics_lose_their_times(read, save):
    lyrics = "[length: 04:29]\n[00:05.24][01:05.24]露营装备\n[00:09.00]<00:09.00>围炉<00:09.50>煮茶\n"
    assert read(save("a.lrc", lyrics)) == ["", "露营装备", "围炉煮茶"]


@pytest.mark.parametrize(("named", "expected"), [(4, "到了 请坐 开始 好的"), (2, "芝士猫：到了 小张：请坐 开始 好的")])
def test_a_transcripts_speakers_go_if_most_cues_name_one(read, save, named, expected):
    said = ["芝士猫：到了", "小张：请坐", "芝士猫: 开始", "小张: 好的"]
    texts = [*said[:named], *(text.split()[-1] for text in said[named:])]
    cues = [f"00:00:0{n}.000 --> 00:00:0{n}.500\n{text}\n" for n, text in enumerate(texts)]
    assert read(save("meeting.vtt", "\n".join(["WEBVTT\n", *cues]))) == expected.split()
