// Lets C use the keywords of C++ as names, until keywords_end.hpp. System headers that have a C++ part come first.
#include <math.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>
#ifndef _WIN32
#include <pthread.h>
#endif

#define catch _catch
#define class _class
#define delete _delete
#define explicit _explicit
#define export _export
#define friend _friend
#define mutable _mutable
#define namespace _namespace
#define new _new
#define operator _operator
#define private _private
#define protected _protected
#define public _public
#define template _template
#define this _this
#define throw _throw
#define try _try
#define typename _typename
#define using _using
#define virtual _virtual
