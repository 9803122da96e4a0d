<?xml version="1.0" encoding="UTF-8"?>
<comments>
  <comment madeBy="human" gameName="checkers" tags="smalltalk" competitiveness="0.2">
    <content>I like the red ones.</content>
    <response face="smile" head="nod">They suit you very well.</response>
  </comment>
</comments>
