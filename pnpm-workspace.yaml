packages:
  - packages/*
allowBuilds:
  "@mongodb-js/zstd": false
  esbuild: false
  node-liblzma: false
minimumReleaseAgeExclude:
  - zod@4.7.4
