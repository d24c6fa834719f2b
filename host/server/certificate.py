"""The HTTPS port's self-signed certificate, in one file with its key.

A browser remembers its owner's consent for one certificate, so a good one is never replaced.
"""

import os
import tempfile
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime, timedelta
from ipaddress import ip_address
from pathlib import Path

from cryptography import x509
from cryptography.exceptions import UnsupportedAlgorithm
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.x509.oid import ExtendedKeyUsageOID, NameOID

# Apple's systems refuse one that lasts over 825 days, or lacks alternative names or `serverAuth`.
LIFETIME = timedelta(days=397)
RENEW_WITHIN = timedelta(days=30)
_SLOW_CLOCKS = timedelta(days=2)
_MAX_NAMES = 16


def ensure_certificate(file: Path, hosts: Sequence[str], now: datetime) -> bool:
    """Write a new one unless the file's is good for these hosts. True if it did. Raises OSError."""
    wanted = [name for host in hosts if (name := _alternative_name(host))]
    current = _read(file)
    known = _names_in(current) if current else []
    is_in_date = current is not None and (
        current.not_valid_before_utc <= now < current.not_valid_after_utc - RENEW_WITHIN
    )
    if is_in_date and all(name in known for name in wanted):
        if file.stat().st_mode & 0o077:
            file.chmod(0o600)
        return False
    # Earlier addresses stay, so that a laptop that moves between two homes settles on one.
    _write(file, _new_pem(list(dict.fromkeys([*wanted, *known]))[:_MAX_NAMES], now))
    return True


def _alternative_name(host: str) -> x509.GeneralName | None:
    with suppress(ValueError):
        return x509.IPAddress(ip_address(host))
    with suppress(ValueError):
        return x509.DNSName(host.lower().encode("idna").decode()) if host else None
    return None


def _read(file: Path) -> x509.Certificate | None:
    """None if it is missing or damaged, or is not the certificate of its key."""
    try:
        pem = file.read_bytes()
        certificate = x509.load_pem_x509_certificate(pem)
        key = serialization.load_pem_private_key(pem, None)
    except (FileNotFoundError, ValueError, TypeError, UnsupportedAlgorithm):
        return None
    return certificate if key.public_key() == certificate.public_key() else None


def _names_in(certificate: x509.Certificate) -> list[x509.GeneralName]:
    with suppress(x509.ExtensionNotFound):
        extension = certificate.extensions.get_extension_for_class(x509.SubjectAlternativeName)
        return list(extension.value)
    return []


def _new_pem(names: Sequence[x509.GeneralName], now: datetime) -> bytes:
    key = ec.generate_private_key(ec.SECP256R1())
    subject = x509.Name([x509.NameAttribute(NameOID.COMMON_NAME, "party-host")])
    start = now - _SLOW_CLOCKS
    certificate = (
        x509.CertificateBuilder()
        .subject_name(subject)
        .issuer_name(subject)
        .public_key(key.public_key())
        .serial_number(x509.random_serial_number())
        .not_valid_before(start)
        .not_valid_after(start + LIFETIME)
        .add_extension(x509.SubjectAlternativeName(names), critical=False)
        .add_extension(x509.BasicConstraints(ca=False, path_length=None), critical=True)
        .add_extension(x509.ExtendedKeyUsage([ExtendedKeyUsageOID.SERVER_AUTH]), critical=False)
        .sign(key, hashes.SHA256())
    )
    pem = serialization.Encoding.PEM
    private = key.private_bytes(
        pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    )
    return private + certificate.public_bytes(pem)


def _write(file: Path, content: bytes) -> None:
    """Private from its first byte, and never seen half written by another worker."""
    file.parent.mkdir(parents=True, exist_ok=True)
    descriptor, name = tempfile.mkstemp(dir=file.parent, prefix=file.name)
    try:
        with os.fdopen(descriptor, "wb") as written:
            written.write(content)
        Path(name).replace(file)
    finally:
        Path(name).unlink(missing_ok=True)
