"""Names and other typed text: cleaning them, telling them apart, and which strangers are shown."""
