"""The searches: Python modules that `compiled.pyx` also includes into one C extension.

Both forms must give the same answers, so code here keeps to integers and masks whatever could
overflow. Each module imports its neighbours only `if not cython.compiled`, as the extension has
them all in one namespace.
"""
