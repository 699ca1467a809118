from pathlib import Path

from hypkern._compiler.generate import write

write(Path(__file__).parents[2])
