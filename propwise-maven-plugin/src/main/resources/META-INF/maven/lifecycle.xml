<?xml version="1.0" encoding="UTF-8"?>
<lifecycles>
  <lifecycle>
    <id>propwise</id>
    <phases>
      <phase>
        <id>validate</id>
        <executions>
          <execution>
            <goals>
              <goal>check-modules</goal>
            </goals>
          </execution>
        </executions>
      </phase>
    </phases>
  </lifecycle>
</lifecycles>
