@echo off
rem Runs Gatun on Windows. In a checkout, it first builds the tool if that is missing.
setlocal
set "java=java.exe"
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\java.exe"

set "jar=%~dp0..\lib\gatun.jar"
if not exist "%~dp0generator" goto run
set "jar=%~dp0generator\cli\target\lib\gatun.jar"
if exist "%jar%" goto run
echo gatun: building the tool 1>&2
call mvn --batch-mode --quiet --file "%~dp0pom.xml" --projects generator/cli --also-make -Dlint.skip -Dmaven.test.skip -Dassembly.skipAssembly package 1>&2
if errorlevel 1 exit /b 1

:run
rem Only a new enough Java has this option of the compiler.
"%java%" -m jdk.compiler/com.sun.tools.javac.Main --release 22 -version >nul 2>nul
if errorlevel 1 goto no_jdk
"%java%" -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Xss16m -Xlog:disable --enable-native-access=ALL-UNNAMED -jar "%jar%" %*
exit /b %errorlevel%

:no_jdk
echo gatun: no JDK 22 or newer was found: install one, and set JAVA_HOME to it 1>&2
exit /b 1
