<suite name="all"><test name="old"><classes><class name="it.OnlyInTheSuite"/></classes></test></suite>
