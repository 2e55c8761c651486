"""Writes `locales/zh-Hant/` again: python -m scripts.traditional_chinese"""

from scripts.traditional_chinese import TARGET, generated_files

files = generated_files()
TARGET.mkdir(exist_ok=True)
for old in TARGET.glob("*.json"):
    if old.name not in files:
        old.unlink()
for name, text in files.items():
    (TARGET / name).write_text(text, "utf-8", newline="\n")
