"""Reading the game: what references, filters, amounts and conditions come to. Nothing here makes an event."""
