@echo off
rem Starts the game with the Python and the compiled engine that lie beside this file.
rem Keep this file ASCII, and its Chinese escaped: on Chinese Windows, cmd runs fragments of UTF-8 lines.
setlocal
title Architects
set "program=%~dp0program"
set "python=%program%\python\python.exe"
if not exist "%python%" goto still_zipped

"%python%" -X utf8 -c "print('\u6b63\u5728\u542f\u52a8\uff0c\u6e38\u620f\u9a6c\u4e0a\u4f1a\u5728\u6d4f\u89c8\u5668\u91cc\u6253\u5f00\u3002\u73a9\u7684\u65f6\u5019\u8bf7\u4e0d\u8981\u5173\u95ed\u8fd9\u4e2a\u7a97\u53e3\u3002\n\u6b63\u5728\u555f\u52d5\uff0c\u904a\u6232\u99ac\u4e0a\u6703\u5728\u700f\u89bd\u5668\u88e1\u958b\u555f\u3002\u73a9\u7684\u6642\u5019\u8acb\u4e0d\u8981\u95dc\u9589\u9019\u500b\u8996\u7a97\u3002')"
echo Starting. The game will open in your browser. Keep this window open while you play.
echo.
if not defined ARCHITECTS_POCKET_URL set "ARCHITECTS_POCKET_URL={pocket_url}"
set "NUMBA_CPU_NAME=generic"
set "ARCHITECTS_CACHE=%program%\compiled"
"%python%" -m architects serve %*
if %errorlevel%==0 exit /b 0
echo.
"%python%" -X utf8 -c "print('\u6e38\u620f\u5df2\u505c\u6b62\uff0c\u539f\u56e0\u89c1\u4e0a\u65b9\u3002\u8d70\u8fc7\u7684\u6bcf\u4e00\u6b65\u90fd\u5df2\u4fdd\u5b58\u3002\n\u904a\u6232\u5df2\u505c\u6b62\uff0c\u539f\u56e0\u898b\u4e0a\u65b9\u3002\u8d70\u904e\u7684\u6bcf\u4e00\u6b65\u90fd\u5df2\u5132\u5b58\u3002')"
echo The game has stopped; the reason is above. Every move so far is saved.
goto stop

:still_zipped
rem Windows runs a file from within a zip by copying it, alone, to a temporary folder.
powershell -NoProfile -Command "[regex]::Unescape('\u8bf7\u5148\u89e3\u538b\uff1a\u5173\u95ed\u8fd9\u4e2a\u7a97\u53e3\uff0c\u53f3\u952e\u70b9\u51fb\u538b\u7f29\u5305\uff0c\u9009\u201c\u5168\u90e8\u89e3\u538b\u7f29\u201d\uff0c\n\u518d\u5230\u89e3\u538b\u51fa\u6765\u7684\u6587\u4ef6\u5939\u91cc\u53cc\u51fb\u201c\u5f00\u59cb\u6e38\u620f\u201d\u3002\u8bf7\u4e0d\u8981\u628a\u201c\u5f00\u59cb\u6e38\u620f\u201d\u5355\u72ec\u79fb\u5230\u522b\u5904\u3002\n\u8acb\u5148\u89e3\u58d3\u7e2e\uff1a\u95dc\u9589\u9019\u500b\u8996\u7a97\uff0c\u5728\u58d3\u7e2e\u6a94\u4e0a\u6309\u53f3\u9375\uff0c\u9078\u300c\u89e3\u58d3\u7e2e\u5168\u90e8\u300d\uff0c\n\u518d\u5230\u89e3\u58d3\u7e2e\u51fa\u4f86\u7684\u8cc7\u6599\u593e\u88e1\u6309\u5169\u4e0b\u300cStart Architects\u300d\u3002\u8acb\u4e0d\u8981\u628a\u5b83\u55ae\u7368\u79fb\u5230\u5225\u8655\u3002')"
echo.
echo Unzip it first: close this window, right-click the zip and choose "Extract All".
echo Then double-click "Start Architects" in the new folder, and leave it in that folder.

:stop
echo.
pause
exit /b 1
