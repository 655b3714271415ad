# zlib, from zlib.h.
version: 1
for: bugs
models:
  - {function: [gzopen, gzopen64], opens: result, family: gzopen}
  - {function: gzdopen, keeps: {parameter: 1, as: unknown, if: nonzero}, opens: result, family: gzopen}
  - {function: [gzclose, gzclose_r, gzclose_w], closes: 1, frees: 1, family: gzopen}
  - {function: gzgets, returns: 2, result: nullable}
  - {function: gzerror, returns: {into: 1}, result: part}
  - {function: gzprintf, format: 2}
  - function: [gzread, gzwrite, gzfread, gzfwrite, gzputs, gzputc, gzgetc, gzungetc, gzflush, gzseek, gzseek64, gztell,
               gztell64, gzoffset, gzrewind, gzeof, gzdirect, gzbuffer, gzsetparams, gzclearerr, compress, compress2,
               uncompress, uncompress2, crc32, crc32_z, adler32, adler32_z, deflateSetDictionary, inflateSetDictionary,
               deflate, inflate, deflateReset, inflateReset, inflateReset2, deflateBound, deflateParams,
               deflatePending, deflatePrime, deflateTune, deflateGetDictionary, inflateSync, inflatePrime, inflateMark,
               inflateGetDictionary]

  - {function: [inflateInit_, inflateInit2_, deflateInit_, deflateInit2_, inflateCopy, deflateCopy], sets-up: 1}
  - {function: [inflateEnd, deflateEnd, inflateBackEnd], tears-down: 1}
  - {function: deflateSetHeader, keeps: {parameter: 2, in: 1, if: zero, read-by: deflate, until: deflateEnd}}
  - function: inflateGetHeader
    keeps: {parameter: 2, in: 1, if: zero, read-by: inflate, until: [inflateEnd, inflateReset, inflateReset2]}
  - function: inflateBackInit_
    keeps: {parameter: 3, in: 1, if: zero, read-by: inflateBack, until: inflateBackEnd}
    sets-up: 1
