"""What `scripts/play` and the batch files say."""

import re
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
# Stands in for the Python of another machine, whose pip cannot install.
PYTHON = '#!/bin/sh\ncase "$*" in *install*) exit 1 ;; *platform*) echo "{machine}" ;; esac\n'


@pytest.mark.parametrize(("machine", "cause"), [("Darwin x86_64", "Intel Macs"), ("Darwin arm64", "network")])
def test_a_failed_install_names_its_cause(tmp_path, machine, cause):
    shutil.copytree(ROOT / "scripts", tmp_path / "scripts")
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    python = tmp_path / ".venv" / "bin" / "python"
    python.parent.mkdir(parents=True)
    python.write_text(PYTHON.format(machine=machine))
    python.chmod(0o755)
    result = subprocess.run([tmp_path / "scripts" / "play"], capture_output=True, encoding="utf-8")
    assert result.returncode == 1
    assert [each for each in ("Intel Macs", "network") if each in result.stderr] == [cause]


CHINESE_LINES = {
    "play.bat": [
        "正在安装，只需一次……\n正在安裝，只需一次……",
        "需要 Python 3.11 或更新的版本。",
        "安装失败，原因见上方。如果是网络问题，请检查后重试。\n"
        "安裝失敗，原因見上方。如果是網路問題，請檢查後重試。",
    ],
    "launcher.bat": [
        "正在启动，游戏马上会在浏览器里打开。玩的时候请不要关闭这个窗口。\n"
        "正在啟動，遊戲馬上會在瀏覽器裡開啟。玩的時候請不要關閉這個視窗。",
        "游戏已停止，原因见上方。走过的每一步都已保存。\n遊戲已停止，原因見上方。走過的每一步都已儲存。",
        "请先解压：关闭这个窗口，右键点击压缩包，选“全部解压缩”，\n"
        "再到解压出来的文件夹里双击“开始游戏”。请不要把“开始游戏”单独移到别处。\n"
        "請先解壓縮：關閉這個視窗，在壓縮檔上按右鍵，選「解壓縮全部」，\n"
        "再到解壓縮出來的資料夾裡按兩下「Start Architects」。請不要把它單獨移到別處。",
    ],
}


def test_the_batch_files_are_ascii_and_still_speak_chinese():
    scripts = {path.name: path.read_text("ascii") for path in (ROOT / "scripts").rglob("*.bat")}
    assert not any("chcp" in script for script in scripts.values())
    escaped = {name: re.findall(r"(?:print|Unescape)\('(.*)'\)", script) for name, script in scripts.items()}
    said = {
        name: [line.encode().decode("unicode_escape") for line in lines] for name, lines in escaped.items()
    }
    assert said == CHINESE_LINES
