@echo off
rem The Windows twin of `play`: installs Architects into .venv if need be, and serves it.
setlocal
chcp 65001 >nul
set "root=%~dp0.."
set "python=%root%\.venv\Scripts\python.exe"
set "installed=%root%\.venv\installed.toml"

"%python%" -c "import pip" >nul 2>&1
if %errorlevel%==0 goto install

rem `py` comes with python.org's installer. With no Python, `python` is a stub that fails.
set "base=py -3"
%base% -c "import sys; sys.exit(sys.version_info < (3, 11))" >nul 2>&1
if not %errorlevel%==0 set "base=python"
%base% -c "import sys; sys.exit(sys.version_info < (3, 11))" >nul 2>&1
if not %errorlevel%==0 goto no_python
%base% -m venv --clear "%root%\.venv"
if not %errorlevel%==0 goto failed

:install
rem Installing again is due when the dependencies change.
"%python%" -c "import filecmp, sys; sys.exit(not filecmp.cmp(*sys.argv[1:]))" "%root%\pyproject.toml" "%installed%" >nul 2>&1
if %errorlevel%==0 goto serve
echo Installing into .venv, only this once... 正在安装，只需一次……
"%python%" -m pip install --quiet --disable-pip-version-check "%root%"
if not %errorlevel%==0 goto failed
copy /y "%root%\pyproject.toml" "%installed%" >nul

:serve
rem In place of an editable install, which Python 3.11 cannot find in a folder with a Chinese name.
set "PYTHONPATH=%root%\src"
"%python%" -m architects serve %*
if %errorlevel%==0 exit /b 0
goto stop

:no_python
echo Architects needs Python 3.11 or later: https://www.python.org/downloads/
echo 需要 Python 3.11 或更新的版本。
goto stop

:failed
echo The install failed; the reason is above. If it is the network, check that and run this again.
echo 安装失败，原因见上方。如果是网络问题，请检查后重试。

:stop
rem After a double click the window would close before the reason could be read.
pause
exit /b 1
