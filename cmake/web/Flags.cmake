# What every object of the browser build must agree on.
add_compile_options(-msimd128 -fwasm-exceptions -sSUPPORT_LONGJMP=wasm -ffp-contract=off)
add_link_options(-msimd128 -fwasm-exceptions -sSUPPORT_LONGJMP=wasm)
