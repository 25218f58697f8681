<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>{id}</id>
  <name>FreeCell Qt</name>
  {summaries}
  <developer id="org.freecell-qt">
    <name>{publisher}</name>
  </developer>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
  {paragraphs}
  </description>
  <launchable type="desktop-id">freecell-qt.desktop</launchable>
  <provides>
    <binary>freecell-qt</binary>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="{version}" date="{day}"/>
  </releases>
</component>
