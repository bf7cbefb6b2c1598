from subtrans.cli import main

main()
