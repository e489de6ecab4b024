"""What can go wrong with the data. Each message is one line that is fit to show to a person."""


class LibraryError(Exception):
    """The data could not be read, fetched or written."""


class DamagedStoreError(LibraryError):
    """The store cannot be read, or was written in another format. A sync rebuilds it."""


class SyncError(LibraryError):
    """A sync failed, and the old store is untouched."""


class DownloadError(LibraryError):
    """Scryfall or Wizards gave no usable reply."""


class SearchError(DownloadError):
    """Scryfall refused a search, for the reason in the message."""
