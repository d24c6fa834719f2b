

def _with_person(piece: Span, whole: Span) -> Span:
    """In "Tom is on a call, do him later", the request is about Tom."""

    def is_somebody(token: Token) -> bool:
        return token.word == Placeholder.PERSON or (token.unknown and token.capitalised)

    person = next(filter(is_somebody, whole.tokens), None)
    is_in = piece.model.lexicon.is_in
    at = next((at for at, t in enumerate(piece.tokens) if is_in(t.word, WordClass.HIM)), None)
    if person is None or at is None or any(map(is_somebody, piece.tokens)):
        return piece
    named = replace(piece, tokens=(*piece.tokens[:at], person, *piece.tokens[at + 1 :]))
    prefixed = replace(piece, tokens=(person, *piece.tokens))
    return max(named, prefixed, key=lambda span: dict(span.ranked)[piece.intent])
