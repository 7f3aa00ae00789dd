<?xml version="1.0" encoding="UTF-8"?>
<component-set>
  <components>
    <component>
      <role>org.apache.maven.AbstractMavenLifecycleParticipant</role>
      <role-hint>infobind</role-hint>
      <implementation>org.infobind.maven.ProjectSetup</implementation>
    </component>
  </components>
</component-set>
