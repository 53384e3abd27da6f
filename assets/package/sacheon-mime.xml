<?xml version="1.0" encoding="UTF-8"?>
<!-- The shared MIME database has no type for a set's file, which would pass for plain text. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/jsonl">
    <comment>JSON Lines document</comment>
    <comment xml:lang="ko">JSON Lines 문서</comment>
    <sub-class-of type="text/plain"/>
    <generic-icon name="text-x-script"/>
    <glob pattern="*.jsonl"/>
  </mime-type>
</mime-info>
