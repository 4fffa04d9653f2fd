// Package benares holds the files that are built into the command, so that it
// works outside a checkout.
package benares

import "embed"

//go:generate ./fetch-third-party.sh
//go:generate go test ./internal/tex -run TestBytecodeIsFresh -update

// Paper holds the folder content/.
//
//go:embed content
var Paper embed.FS

// Theme holds the folder templates/.
//
//go:embed templates
var Theme embed.FS

// Code holds the source of everything whose results are cached, so that a change
// to it empties the cache. Examples also print the solver's functions from here.
//
//go:embed go.mod solver/*.go solver/search/*.go
//go:embed internal/cache/*.go internal/highlight/*.go internal/solution/*.go
//go:embed internal/tex/*.go internal/tex/*.js internal/tex/temml/*.bytecode
var Code embed.FS
