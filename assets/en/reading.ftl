## What the reader refuses, assumes and skips
