@echo off
rem The Windows twin of `play`: installs Architects into .venv if need be, and serves it.
rem Keep this file ASCII, and its Chinese escaped: on Chinese Windows, cmd runs fragments of UTF-8 lines.
setlocal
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
echo Installing into .venv, only this once...
"%python%" -X utf8 -c "print('\u6b63\u5728\u5b89\u88c5\uff0c\u53ea\u9700\u4e00\u6b21\u2026\u2026\n\u6b63\u5728\u5b89\u88dd\uff0c\u53ea\u9700\u4e00\u6b21\u2026\u2026')"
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
powershell -NoProfile -Command "[regex]::Unescape('\u9700\u8981 Python 3.11 \u6216\u66f4\u65b0\u7684\u7248\u672c\u3002')"
goto stop

:failed
echo The install failed; the reason is above. If it is the network, check that and run this again.
powershell -NoProfile -Command "[regex]::Unescape('\u5b89\u88c5\u5931\u8d25\uff0c\u539f\u56e0\u89c1\u4e0a\u65b9\u3002\u5982\u679c\u662f\u7f51\u7edc\u95ee\u9898\uff0c\u8bf7\u68c0\u67e5\u540e\u91cd\u8bd5\u3002\n\u5b89\u88dd\u5931\u6557\uff0c\u539f\u56e0\u898b\u4e0a\u65b9\u3002\u5982\u679c\u662f\u7db2\u8def\u554f\u984c\uff0c\u8acb\u6aa2\u67e5\u5f8c\u91cd\u8a66\u3002')"

:stop
rem After a double click the window would close before the reason could be read.
pause
exit /b 1
