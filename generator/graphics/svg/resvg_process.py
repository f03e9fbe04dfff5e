"""The program that runs resvg within limits: a pickled job comes in, and a PNG file goes out.

It imports nothing of pnpgen, so that it starts quickly.
"""

import pickle
import sys

if __name__ == "__main__":
    sys.path[:], seconds, memory_bytes, arguments = pickle.load(sys.stdin.buffer)
    import resvg_py

    if sys.platform == "linux":
        import resource

        limits = {resource.RLIMIT_CPU: seconds, resource.RLIMIT_AS: memory_bytes}
        for kind, most in {**limits, resource.RLIMIT_CORE: 0}.items():
            inherited = resource.getrlimit(kind)[1]
            most = most if inherited == resource.RLIM_INFINITY else min(most, inherited)
            resource.setrlimit(kind, (most, most))
    try:
        sys.stdout.buffer.write(resvg_py.svg_to_bytes(**arguments))
    except ValueError as error:
        sys.stdout.buffer.write(str(error).encode())
