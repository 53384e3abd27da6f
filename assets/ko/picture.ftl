## Exported pictures
