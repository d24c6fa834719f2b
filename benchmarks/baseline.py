"""The yardstick: a bare python-telegram-bot program that answers a tap and edits one message.

It has no rules and no storage. Updates are concurrent, and every other setting is the default.
"""

import os

from telegram import InlineKeyboardButton, InlineKeyboardMarkup, Update
from telegram.ext import Application, CallbackQueryHandler, CommandHandler, ContextTypes


def keyboard(count: int) -> InlineKeyboardMarkup:
    return InlineKeyboardMarkup([[InlineKeyboardButton("Tap", callback_data=str(count + 1))]])


async def start(update: Update, _: ContextTypes.DEFAULT_TYPE) -> None:
    assert update.effective_chat
    await update.effective_chat.send_message("0 taps", reply_markup=keyboard(0))


async def tap(update: Update, _: ContextTypes.DEFAULT_TYPE) -> None:
    query = update.callback_query
    assert query and query.data
    await query.answer()
    await query.edit_message_text(f"{query.data} taps", reply_markup=keyboard(int(query.data)))


if __name__ == "__main__":
    application = (
        Application.builder()
        .token(os.environ["TELEGRAM_BOT_TOKEN"])
        .base_url(f"{os.environ['TELEGRAM_API_URL']}/bot")
        .base_file_url(f"{os.environ['TELEGRAM_API_URL']}/file/bot")
        .concurrent_updates(True)
        .build()
    )
    application.add_handlers([CommandHandler("start", start), CallbackQueryHandler(tap)])
    application.run_polling()
