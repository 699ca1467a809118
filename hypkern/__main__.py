from hypkern.cli import main

main()
