@echo off
rem Runs Borough from the folder that this file is in.
setlocal
set "java=java"
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\java"
"%java%" "@%~dp0java.options" %BOROUGH_JAVA_OPTIONS% "-Dborough.home=%~dp0." -cp "%~dp0lib\*" dev.borough.app.Main %*
exit /b %ERRORLEVEL%
