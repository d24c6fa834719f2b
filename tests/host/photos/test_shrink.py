import io
import struct
import zlib
from tempfile import TemporaryFile

import pytest
from PIL import ExifTags, Image, ImageCms, ImageOps

from host.party.photos import decoder
from host.party.photos.formats import PhotoFault, PhotoRefusedError
from host.party.photos.shrink import shrink
from tests.support.pictures import COLOURS, colour_of, encoded, plain

RED = Image.new("RGB", (64, 48), COLOURS["red"])


def large(content):
    return shrink(io.BytesIO(content))[1]


def middle(content):
    return Image.open(io.BytesIO(large(content))).getpixel((8, 8))


def refusal(content):
    with TemporaryFile() as file, pytest.raises(PhotoRefusedError) as refused:
        file.write(content)
        decoder.decode(file)
    return refused.value


@pytest.mark.parametrize(
    ("kind", "orientation"),
    [*(("JPEG", turn) for turn in range(1, 9)), ("PNG", 6), ("WEBP", 6), ("HEIF", 6)],
)
def test_a_photo_comes_out_upright_and_with_no_metadata(kind, orientation):
    image, exif = RED.copy(), Image.Exif()
    image.paste(COLOURS["blue"], (0, 0, 32, 24))
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.Model] = orientation, "secret"
    exif.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSMapDatum] = "secret"
    sent = encoded(image, kind, exif=exif.tobytes(), comment="secret", xmp=b"<x>secret</x>")
    expected = ImageOps.exif_transpose(Image.open(io.BytesIO(encoded(image, exif=exif.tobytes()))))
    corners = [(x, y) for x in (0.1, 0.9) for y in (0.1, 0.9)]

    assert b"secret" in sent
    for kept in shrink(io.BytesIO(sent)):
        result = Image.open(io.BytesIO(kept))
        assert result.size == expected.size
        assert [colour_of(kept, at) for at in corners] == [
            colour_of(encoded(expected), at) for at in corners
        ]
        assert [name for name, _ in result.applist] == ["APP0"]
        assert b"secret" not in kept


@pytest.mark.filterwarnings("ignore:Corrupt EXIF")
@pytest.mark.parametrize(
    "content",
    [
        encoded(RED, progressive=True),
        encoded(RED.convert("CMYK")),
        encoded(RED.quantize(), "PNG"),
        encoded(RED, icc_profile=b"no profile"),
        encoded(RED, exif=b"Exif\0\0II*\0\xff\xff\xff\xff"),
        plain("red") + b"a phone's video follows",
        *(
            encoded(RED, kind, save_all=True, append_images=[Image.new("RGB", RED.size)])
            for kind in ("MPO", "PNG", "WEBP")
        ),
        plain("red", "PNG", (9000, 1)),
    ],
    ids=["progressive", "cmyk", "palette", "icc", "exif", "motion", "mpo", "apng", "webp", "line"],
)
def test_every_kind_of_picture_keeps_its_colour(content):
    assert colour_of(large(content)) == "red"


@pytest.mark.parametrize("mode", ["RGBA", "LA", "P"])
def test_what_is_transparent_becomes_white(mode):
    options = {"transparency": 0} if mode == "P" else {}
    assert middle(encoded(Image.new(mode, (16, 16)), "PNG", **options)) == (255, 255, 255)


def test_sixteen_bits_are_scaled_and_not_clipped():
    assert middle(encoded(Image.new("I;16", (16, 16), 128 * 257), "PNG")) == (128, 128, 128)


def test_a_colour_profile_is_applied_before_it_is_dropped():
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = srgb.replace(b"rXYZ", b"....").replace(b"bXYZ", b"rXYZ").replace(b"....", b"bXYZ")
    assert colour_of(large(encoded(RED, icc_profile=swapped))) == "blue"


@pytest.mark.slow
def test_even_noise_takes_at_most_200_kb():
    noise = Image.merge("RGB", [Image.effect_noise((1300, 1300), 120)] * 3)
    assert 50_000 < sum(map(len, shrink(io.BytesIO(encoded(noise, quality=95))))) <= 200_000


def png_claiming(width, height):
    content = plain("red", "PNG")
    header = b"IHDR" + struct.pack(">II", width, height) + content[24:29]
    return content[:12] + header + struct.pack(">I", zlib.crc32(header)) + content[33:]


def jpeg_claiming(width, height, mode="RGB"):
    content = encoded(RED.convert(mode))
    return content.replace(struct.pack(">BHH", 8, 48, 64), struct.pack(">BHH", 8, height, width))


@pytest.mark.parametrize(
    ("content", "limit"),
    [
        (png_claiming(60_000, 60_000), 51),
        (jpeg_claiming(8501, 6000), 51),
        (jpeg_claiming(6001, 6000, "CMYK"), 36),
    ],
    ids=["png", "jpeg", "cmyk"],
)
def test_too_many_pixels_are_refused_from_the_header(content, limit):
    with pytest.raises(PhotoRefusedError) as refused:
        large(content)
    assert refused.value.fault is PhotoFault.TOO_MANY_PIXELS
    assert refused.value.values["limit"] == limit


@pytest.mark.parametrize("kind", ["GIF", "TIFF", "BMP"])
def test_other_formats_are_refused_unopened(kind):
    with pytest.raises(PhotoRefusedError, match="format"):
        large(encoded(RED, kind))


@pytest.mark.slow
def test_the_decoders_process_names_what_went_wrong(monkeypatch):
    noise = encoded(Image.effect_noise((200, 200), 80))
    assert refusal(noise[: len(noise) // 2]).fault is PhotoFault.DAMAGED
    assert refusal(plain("red", "HEIF")[:-20]).fault is PhotoFault.DAMAGED
    assert refusal(png_claiming(60_000, 60_000)).values["width"] == "60000"

    monkeypatch.setattr(decoder, "DECODE_SECONDS", 0.001)
    assert refusal(noise).fault is PhotoFault.TOO_COSTLY
