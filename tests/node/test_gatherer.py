import asyncio

from crazy_eights.node.gatherer import Gatherer


async def test_work_is_done_later_in_order_and_a_failure_spoils_no_other(caplog):
    gatherer, done, finished = Gatherer(), [], asyncio.Event()
    gatherer.suit(10_000)
    gatherer.add(lambda: done.append("first"))
    gatherer.add(lambda: 1 / 0)
    gatherer.add(lambda: gatherer.add(finished.set))
    gatherer.add(lambda: done.append("second"))
    assert done == []
    await finished.wait()
    assert done == ["first", "second"]
    assert [record.exc_info[0] for record in caplog.records] == [ZeroDivisionError]
