<?xml version="1.0" encoding="UTF-8"?>
<!-- A server synthesizes every line before it listens, so the tests use only these few. -->
<comments>
  <comment madeBy="agent" gameType="generic" tags="smalltalk" competitiveness="0.2" face="smile">
    <content>What a nice day for a game.</content>
    <response>It is indeed.</response>
    <response>We are indoors.</response>
    <response>Wait until you see how it ends.</response>
  </comment>
</comments>
