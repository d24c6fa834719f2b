## Photos of the gifts

photo-placed = 📷 Photo added: { $subject }
photo-removed = The photo is deleted.
photo-which = 📷 Which gift is this?
photo-subject-taken = There is already a photo for { $subject }.
photo-subject-undone = The gift that it was for has been wrapped again.
photo-set-aside = 📷 The gift's photo is set aside. To use it again: ⋯, then Photos.
photo-unplaced = ❓ Set aside · { $name }
photo-ask-replace =
    Replace the photo of { $subject }?
    The old one will be deleted for good.
photo-ask-remove =
    Delete this photo for good?
    { $subject }
photo-forget-sure = The photos and the album will be erased too, for good. To keep them, first send /album.
photo-forget-no = No, keep them

photo-list-title = 📷 Photos of the gifts
photo-how = To add one, send it as a reply to the board. It goes on the gift just unwrapped, or on the one that its caption names: “Leo”, “4”, “Leo: a robot”.
photo-how-on-page = To add or replace one, open “Photos of the gifts”, under the board.
photo-list-detail = Tap one to move it or remove it.
photo-move-detail = Wrong gift? Tap the right one.
photo-replace-detail = To replace it, send the new photo with the caption “{ $number }”.
photo-button-list = 📷 Photos
photo-button-wrong = Wrong gift?
photo-button-other = Another gift…
photo-button-remove = 🗑 Remove
photo-hint-replace = Replace the photo of { $subject }

## Refusals

photo-not-in-this-game = This game has no photos.
photo-too-early = No gift is unwrapped yet. Send its photo once it is.
photo-of-another-game = That photo was for an earlier game, so I didn't keep it.
photo-all-taken = Every unwrapped gift already has a photo. An MC can replace one.
photo-too-many = A game keeps at most { $limit } photos. Remove some first: ⋯, then Photos.
photo-gone = That photo has been removed.
photo-button-outdated = That gift has been wrapped again since. Choose afresh: ⋯, then Photos.
photo-fault-too-big = That file is over { $limit } MB. Send a smaller copy.
photo-fault-too-many-pixels = That picture is { $width } × { $height } pixels, and I take { $format } up to { $limit } megapixels. Send a smaller copy.
photo-fault-format = That file is not a photo that I can read. I take JPEG, PNG, WebP and HEIC.
photo-fault-damaged = That picture is damaged or incomplete. Send it again, or take another.
photo-fault-too-costly = That picture needs more time or memory than I have. Send a smaller copy.
photo-fault-busy = Too many photos are arriving at once. Send this one again in a moment.
photo-fault-lost = That photo didn't reach me. Send it again.
photo-fault-full = This server's { $limit } MB for photos are full, so I didn't keep this one. The game goes on. Remove a photo, or ask whoever runs me to raise PHOTO_STORAGE_MB.
photo-fault-off = Photos are turned off on this server.
photo-fault-broken = I couldn't open that picture. Try another. If none works, whoever runs me should read my log.

## The page

photo-drawer = Photos of the gifts
photo-drawer-help = They show on this party's TV, and in its album.
photo-take = 📷 Take
photo-pick = Choose a photo
photo-replace = Replace
photo-move = Move
photo-place = Which gift?
photo-remove = Remove
photo-sending = Sending the photo…
photo-of = Photo: { $subject }

## Words of a caption, read in every language at once

photo-caption-indefinite = a, an, some
photo-caption-of = of
photo-caption-mine = mine, my, me
# They tell no gift from another.
photo-caption-fillers = the, of, s, gift, present, photo, picture, pic, number, no, here, is
# A caption with one of these is a remark, and names no gift.
photo-caption-remarks =
    wow, lol, omg, ha, haha, hahaha, oh, yay, so, very, too, what, look, nice, cute, cool, great,
    best, ever, love, lovely, beautiful, amazing, funny, thanks, thank, merry, happy, it, this, that,
    i, we, you, ok, oops, sorry, again, better, blurry, test
