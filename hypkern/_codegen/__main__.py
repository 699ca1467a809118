from pathlib import Path

from hypkern._codegen.generate import write

write(Path(__file__).parents[2])
