<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>{{identifier}}</id>
  <name>{{name}}</name>
  <summary>{{summary}}</summary>
  <description>
    <p>{{description}}</p>
  </description>
  <developer_name>{{publisher}}</developer_name>
  <metadata_license>MIT</metadata_license>
  <project_license>{{license}}</project_license>
  <launchable type="desktop-id">{{name}}.desktop</launchable>
  <provides>
    <binary>ferromino</binary>
    <binary>ferromino-cli</binary>
    <mediatype>{{replayType}}</mediatype>
  </provides>
  <recommends>
    <control>keyboard</control>
  </recommends>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="{{version}}" date="{{date}}"/>
  </releases>
</component>
