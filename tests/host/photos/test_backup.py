import pytest

from tests.host.photos.tables import addresses, open_table, upload
from tests.support.pictures import plain
from tests.support.stored import Stored

pytestmark = [pytest.mark.slow, pytest.mark.database]


def test_photos_and_the_album_come_back_from_a_backup_and_are_then_forgotten(
    launch, party_host, phone_on
):
    bot = launch()
    mc, stored = open_table(phone_on(bot), gifts=2), Stored(bot.database_url)
    upload(mc, plain("red"), 0)
    upload(mc, plain("blue", "PNG"), 1)
    mc.act(command="stop")
    paths = [*addresses(mc).values(), f"{mc.tap('Album')['go']}/album.html"]
    before = [mc.http.get(path).content for path in paths]
    assert party_host("backup", "copy.db", DATABASE_URL=bot.database_url).status == 0

    mc.post("/forget")
    assert [mc.http.get(path).status_code for path in paths] == [404] * 3
    assert stored.run("SELECT id FROM photo") == []
    mc.leave()
    bot.stop()
    assert party_host("restore", "copy.db", DATABASE_URL=bot.database_url).status == 0
    bot.start()

    assert [phone_on(bot).http.get(path).content for path in paths] == before
