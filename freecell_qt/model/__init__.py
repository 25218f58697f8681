"""The live state of the program, as QObjects that tell by signals. No widgets."""
