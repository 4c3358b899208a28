"""Parquet tables, a batch of rows at a time."""

from collections.abc import Iterator

from jieba_newword import Document, NewwordError, Reader, Record, hookimpl

BATCH_ROWS = 10_000
ENCRYPTED = b"PARE"


def read(document: Document) -> Iterator[Record]:
    return document.objects(enumerate(_rows(document), 1), "row")


def _rows(document: Document) -> Iterator[object]:
    try:
        import pyarrow.parquet
    except ImportError:
        raise document.missing_extra("parquet") from None

    with document.file() as file:
        if file.read(len(ENCRYPTED)) == ENCRYPTED:
            raise document.encrypted()
        try:
            table = pyarrow.parquet.ParquetFile(file)
            columns = _needed(table.schema_arrow.names, document)
            for batch in table.iter_batches(BATCH_ROWS, columns=columns, use_threads=False):
                yield from batch.to_pylist()
        except (pyarrow.ArrowException, ValueError, OverflowError) as error:
            raise NewwordError(f"cannot read {document.name} ({error}): save it again, or as .csv") from None


def _needed(columns: list[str], document: Document) -> list[str]:
    """Only the chosen columns, unless a choice lies within a column or all of them hold the text."""
    if document.options.columns and document.count_names(columns) == len(document.options.names):
        return [column for column in columns if document.count_names([column])]
    return columns


@hookimpl
def newword_readers() -> Iterator[Reader]:
    yield Reader("parquet", "Parquet tables (needs the parquet extra)", read, extensions=(".parquet",))
