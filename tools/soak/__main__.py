from tools.soak.run import main

main(prog_name="python -m tools.soak")
