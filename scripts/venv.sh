# Sourced by `play` and `test`: `install_into_venv [EXTRAS]` makes .venv and keeps it up to date.

cd "$(dirname "$0")/.." || exit 1

fail() {
    printf '%s\n' "$@" >&2
    exit 1
}

# Prints the first text, in Simplified Chinese, or the second if the system's language is Traditional.
chinese() {
    case ${LC_ALL:-${LC_MESSAGES:-${LANG:-}}} in
    zh_TW* | zh_HK* | zh_MO*) printf %s "$2" ;;
    *) printf %s "$1" ;;
    esac
}

find_python() {
    for candidate in "${PYTHON:-python3}" python3.14 python3.13 python3.12 python3.11 python; do
        if "$candidate" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
            echo "$candidate"
            return
        fi
    done
    fail "Architects needs Python 3.11 or later: https://www.python.org/downloads/" \
        "需要 Python 3.11 或更新的版本。"
}

explain_failed_install() {
    if [ "$(.venv/bin/python -c 'import platform as p; print(p.system(), p.machine())')" = "Darwin x86_64" ]; then
        fail "Architects needs Numba 0.68, which is not published for Intel Macs. Run it on another computer," \
            "and join from this one's browser. On an Apple silicon Mac, install the arm64 Python and delete .venv." \
            "$(chinese "本程序需要 Numba 0.68，而它没有 Intel 芯片 Mac 的版本。请在别的电脑上运行，再用本机浏览器加入。" \
                "本程式需要 Numba 0.68，而它沒有 Intel 晶片 Mac 的版本。請在別的電腦上執行，再用本機瀏覽器加入。")" \
            "$(chinese "如果本机是 Apple 芯片，请改装 arm64 版 Python，并删除 .venv 文件夹。" \
                "如果本機是 Apple 晶片，請改裝 arm64 版 Python，並刪除 .venv 資料夾。")"
    fi
    fail "The install failed; pip's reason is above. If it is the network, check that and run this again." \
        "$(chinese "安装失败，原因见上方 pip 的输出。如果是网络问题，请检查后重试。" \
            "安裝失敗，原因見上方 pip 的輸出。如果是網路問題，請檢查後重試。")"
}

pip_install() {
    .venv/bin/python -m pip install --quiet --disable-pip-version-check "$@" >&2
}

install_into_venv() {
    # Installing again is due when the dependencies change or the folder moves.
    wanted="$(pwd) $(cksum <pyproject.toml)"
    stamp=".venv/installed${1:+-$1}"
    if [ "$(cat "$stamp" 2>/dev/null)" = "$wanted" ] && [ -x .venv/bin/python ]; then
        return
    fi
    if ! .venv/bin/python -m pip --version >/dev/null 2>&1; then
        python=$(find_python) || exit 1
        "$python" -m venv --clear .venv || fail \
            "Python cannot make a virtual environment. On Debian or Ubuntu: sudo apt install python3-venv" \
            "$(chinese "无法创建虚拟环境。Debian 或 Ubuntu 请运行" "無法建立虛擬環境。Debian 或 Ubuntu 請執行")：sudo apt install python3-venv"
    fi
    echo "Installing into .venv, only this once… $(chinese 正在安装 正在安裝)，只需一次……" >&2
    # For the extras' hundred packages uv is far quicker. It ignores pip's settings, so pip may have to do it.
    { [ $# = 1 ] && pip_install uv && .venv/bin/python -m uv pip install --quiet --editable ".[$1]"; } ||
        pip_install --editable ".${1:+[$1]}" || explain_failed_install
    echo "$wanted" >"$stamp"
}
