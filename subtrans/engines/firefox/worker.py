"""A process that translates with one Firefox model. It is run as a script, so that it starts without subtrans.

Its arguments are the model's files. Each line of its input is a JSON list of sentences, and is answered by a line with
the list of their translations, or with a string that says what went wrong. It ends when its input does.
"""

import json
import signal
import sys
from pathlib import Path


def main(files: list[str]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent
    try:
        from fxtranslate import Translator

        translator = Translator(*(Path(file).read_bytes() for file in files))
        for line in sys.stdin:
            print(json.dumps([translator.translate(text) for text in json.loads(line)]), flush=True)
    except BaseException as error:  # a panic in Rust is no Exception
        print(json.dumps(str(error) or type(error).__name__), flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
