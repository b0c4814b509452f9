%module(directors="1") workloads
%{
#include "inlined.hpp"
#include "workloads.hpp"
%}
%include <std_string.i>

%apply long long { std::int64_t };
%feature("director") workloads::Visitor;
%ignore workloads::LongRef;

// Both take a long[], with one copy.
%define LONG_ARRAY(TYPE)
%typemap(jni) TYPE "jlongArray"
%typemap(jtype) TYPE "long[]"
%typemap(jstype) TYPE "long[]"
%typemap(javain) TYPE "$javainput"
%enddef
LONG_ARRAY(const std::vector<std::int64_t>&)
LONG_ARRAY(workloads::LongRef)

%typemap(in) const std::vector<std::int64_t>& (std::vector<std::int64_t> copy) {
    copy.resize(jenv->GetArrayLength($input));
    jenv->GetLongArrayRegion($input, 0, copy.size(), reinterpret_cast<jlong*>(copy.data()));
    $1 = &copy;
}
%typemap(in) workloads::LongRef (std::vector<std::int64_t> copy) {
    copy.resize(jenv->GetArrayLength($input));
    jenv->GetLongArrayRegion($input, 0, copy.size(), reinterpret_cast<jlong*>(copy.data()));
    $1 = workloads::LongRef(copy);
}

%exception {
    try {
        $action
    } catch (const std::exception& e) {
        SWIG_JavaThrowException(jenv, SWIG_JavaRuntimeException, e.what());
        return $null;
    }
}

%pragma(java) jniclasscode=%{
  static { System.loadLibrary("swig_workloads"); }
%}

%include "workloads.hpp"
%include "inlined.hpp"
