"""Both gaps of a chain by sparse Cholesky and shift-invert ARPACK. Usage: exact_gaps.py FOLDER, which holds the weights as CSR."""
import json
import sys

import numpy as np
import scipy.sparse as sp
from scipy.sparse.linalg import LinearOperator, eigsh
from sksparse.cholmod import cholesky

weights, neighbours, offsets = (np.fromfile(f"{sys.argv[1]}/{name}", kind) for name, kind in [("weights", "f8"), ("neighbours", "i4"), ("offsets", "i4")])
W = sp.csr_matrix((weights, neighbours, offsets), (len(offsets) - 1,) * 2)
root = sp.diags(np.asarray(W.sum(1)).ravel() ** -0.5)
S, identity = root @ W @ root, sp.identity(W.shape[0])


def lowest(matrix, count):
    factor = cholesky((matrix + 1e-10 * identity).tocsc())
    return eigsh(matrix, count, sigma=-1e-10, OPinv=LinearOperator(matrix.shape, factor), tol=1e-10, return_eigenvectors=False).max()


relaxation = lowest(identity - S, 2)
try:
    # This succeeds just when no negative eigenvalue is larger in modulus than the second one.
    cholesky(((1 - relaxation) * identity + S).tocsc(), mode="supernodal")
    spectral = relaxation
except Exception:
    spectral = lowest(identity + S, 1)
print(json.dumps({"relaxationGap": relaxation, "spectralGap": spectral}))
