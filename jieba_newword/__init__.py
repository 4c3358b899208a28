"""Chinese new-word discovery for jieba.

`__init__.pyi` lists the whole public interface, for programs and plugins alike. Each name loads on first use, so that
`--help`, or a service that only reloads a dictionary, does not pay for numpy.
"""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
