@echo off
rem Starts the game with the Python and the compiled engine that lie beside this file.
setlocal
chcp 65001 >nul
title 七大奇迹：建筑师 Architects
set "program=%~dp0program"
if not exist "%program%\python\python.exe" goto still_zipped

echo 正在启动，游戏马上会在浏览器里打开。玩的时候请不要关闭这个窗口。
echo Starting. The game will open in your browser. Keep this window open while you play.
echo.
set "NUMBA_CPU_NAME=generic"
set "ARCHITECTS_CACHE=%program%\compiled"
"%program%\python\python.exe" -m architects serve %*
if %errorlevel%==0 exit /b 0
echo.
echo 游戏已停止，原因见上方。走过的每一步都已保存。
echo The game has stopped; the reason is above. Every move so far is saved.
goto stop

:still_zipped
rem Windows runs a file from within a zip by copying it, alone, to a temporary folder.
echo 请先解压：关闭这个窗口，右键点击压缩包，选“全部解压缩”，
echo 再到解压出来的文件夹里双击“开始游戏”。请不要把“开始游戏”单独移到别处。
echo.
echo Unzip it first: close this window, right-click the zip and choose "Extract All".
echo Then double-click "Start Architects" in the new folder, and leave it in that folder.

:stop
echo.
pause
exit /b 1
