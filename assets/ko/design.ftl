## Causes, fixes, ratings and the generator
