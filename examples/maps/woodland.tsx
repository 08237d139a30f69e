<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="woodland" tilewidth="16" tileheight="16" tilecount="32" columns="8">
 <image source="woodland.png" width="128" height="64"/>
 <tile id="16">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="16">
    <polygon points="0,0 16,-16 16,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="18">
  <properties>
   <property name="one_way" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="one_way" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="one_way" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="21" type="brick"/>
 <tile id="22" type="spikes"/>
 <tile id="28">
  <animation>
   <frame tileid="28" duration="100"/>
   <frame tileid="29" duration="100"/>
   <frame tileid="30" duration="100"/>
   <frame tileid="31" duration="200"/>
  </animation>
 </tile>
</tileset>
