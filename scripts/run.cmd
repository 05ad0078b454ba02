@echo off
rem Set up whatever is missing, and serve the site: scripts\run.cmd [--host H] [--port P]
setlocal
set "root=%~dp0.."
if not defined PLUMBLINE_VENV set PLUMBLINE_VENV=.venv
set "check=import sys; sys.exit(sys.version_info < (3, 11))"

rem Python's own installer provides "py". Others provide only "python".
set python=py -3
%python% -c "%check%" >nul 2>nul
if %errorlevel% neq 0 set python=python
%python% -c "%check%" >nul 2>nul
if %errorlevel% neq 0 (
  echo Plumbline needs Python 3.11 or later, and none was found on the PATH. 1>&2
  exit /b 1
)

%python% "%root%\scripts\make_venv.py"
if %errorlevel% neq 0 exit /b 1
"%root%\%PLUMBLINE_VENV%\Scripts\python.exe" "%root%\manage.py" serve %*
