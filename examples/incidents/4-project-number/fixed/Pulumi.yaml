name: project-number
runtime: nodejs
description: References that survive the project number.
