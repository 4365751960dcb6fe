<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="{{replayType}}">
    <comment>{{replayDescription}}</comment>
    <icon name="ferromino"/>
    <glob pattern="*.{{replayExtension}}"/>
  </mime-type>
</mime-info>
